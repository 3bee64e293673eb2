package dev.gemfall.server.core.language;

import java.util.stream.Stream;

/** A kind of content whose names players see. Declare each as a bean, and translators are asked for those names. */
public interface NamedContent {
    Stream<ContentName> names();
}
