package dev.gemfall.rules.tree;

import java.util.ArrayList;
import java.util.List;

/** A document cannot be used, for all the reasons listed. */
public final class BadDocument extends RuntimeException {
    private static final int FAULTS_IN_MESSAGE = 5;

    private final transient List<Fault> faults;

    public BadDocument(List<Fault> faults) {
        super(summary(faults));
        this.faults = List.copyOf(faults);
    }

    public BadDocument(String path, String message) {
        this(List.of(new Fault(path, message)));
    }

    public static void throwIfAny(List<Fault> faults) {
        if (!faults.isEmpty()) {
            throw new BadDocument(faults);
        }
    }

    public List<Fault> faults() {
        return faults;
    }

    /** The faults, seen from a document that holds this one at {@code outer}. */
    public List<Fault> within(String outer) {
        List<Fault> moved = new ArrayList<>();
        faults.forEach(fault -> moved.add(fault.within(outer)));
        return moved;
    }

    private static String summary(List<Fault> faults) {
        List<String> lines = new ArrayList<>();
        for (Fault fault : faults.subList(0, Math.min(faults.size(), FAULTS_IN_MESSAGE))) {
            lines.add(fault.toString());
        }
        if (faults.size() > FAULTS_IN_MESSAGE) {
            lines.add("And " + (faults.size() - FAULTS_IN_MESSAGE) + " more.");
        }
        return String.join(" ", lines);
    }
}
