package dev.gemfall.client.shared.platform;

/** How one language writes numbers, and what they do to a noun. */
public interface NumberRules {
    /** With its thousands set apart. */
    String format(double number);

    /** Unicode's word for it: zero, one, two, few, many or other. */
    String pluralForm(int number);
}
