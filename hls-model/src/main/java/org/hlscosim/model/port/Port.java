package org.hlscosim.model.port;

/** One way into or out of a kernel. A scalar that is both read and written is an argument and a result of one name. */
public sealed interface Port {
    /** The name of the result that the top function returns. */
    String RETURN = "return";

    String name();

    /** The bits in one of its values or words. */
    int wordBits();

    /** A line for {@code describe}. */
    String meaning();

    record Argument(String name, ScalarType type, String meaning) implements Port {
        @Override
        public int wordBits() {
            return type.bits();
        }
    }

    record Result(String name, ScalarType type, String meaning) implements Port {
        @Override
        public int wordBits() {
            return type.bits();
        }
    }

    /**
     * A pointer or an array. A case gives its contents, and so its size.
     *
     * @param countsTraffic whether the kernel defines how many words cross this port; if not, no outcome states it
     */
    record Memory(String name, int wordBits, String meaning, boolean countsTraffic) implements Port {
        public Memory(String name, int wordBits, String meaning) {
            this(name, wordBits, meaning, true);
        }

        /** A memory that an implementation may read and write as often as it likes. */
        public static Memory uncounted(String name, int wordBits, String meaning) {
            return new Memory(name, wordBits, meaning, false);
        }
    }

    /** A FIFO. A case gives what it holds before the call, and an outcome what it holds after. */
    record Stream(String name, int wordBits, String meaning) implements Port {}
}
