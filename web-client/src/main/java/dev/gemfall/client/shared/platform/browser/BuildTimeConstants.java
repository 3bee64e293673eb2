package dev.gemfall.client.shared.platform.browser;

import java.util.function.Supplier;
import org.teavm.extension.introspect.IntrospectClass;
import org.teavm.metaprogramming.CompileTime;
import org.teavm.metaprogramming.Meta;
import org.teavm.metaprogramming.Metaprogramming;

/** Work that is done on the JVM while the script is compiled, of which only the result is shipped. */
@CompileTime
public final class BuildTimeConstants {
    private BuildTimeConstants() {}

    /** What a supplier with a public constructor gave. */
    @Meta
    public static native String text(Class<? extends Supplier<String>> supplier);

    @SuppressWarnings("UnusedMethod") // TeaVM runs this to make the body of the native method of the same name.
    private static void text(IntrospectClass<?> supplier) throws ReflectiveOperationException {
        Class<?> type = Class.forName(supplier.name(), true, BuildTimeConstants.class.getClassLoader());
        String text = (String) ((Supplier<?>) type.getConstructor().newInstance()).get();
        Metaprogramming.exit(() -> text);
    }
}
