package dev.gemfall.client.shared.platform;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What one element of a custom kind does. Values cross to and from scripts as plain trees. */
public interface CustomElement {
    /**
     * A kind of element.
     *
     * @param attributes those whose changes it hears of, in lower case
     * @param properties what scripts read and write
     * @param readings what scripts only read
     * @param style the style sheet of its shadow root
     */
    record Definition(
            String name,
            List<String> attributes,
            List<String> properties,
            List<String> readings,
            List<String> methods,
            String style,
            Function<CustomElementHost, CustomElement> make) {}

    void connected();

    void disconnected();

    /** An attribute was set or removed, perhaps to what it was. */
    void attributeSet(String name, boolean differs);

    @Nullable
    Object get(String property);

    void set(String property, @Nullable Object value);

    /** An {@link IllegalArgumentException} reaches the script as a {@code TypeError} with the same message. */
    @Nullable
    Object call(String method, @Nullable Object argument);
}
