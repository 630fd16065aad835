package org.hlscosim.axi.protocol;

/** A burst whose address was accepted, and how far its data has come. */
final class OpenBurst {
    final Command command;
    int beat;

    /** The first cycle in which a slave may answer it. */
    long due;

    OpenBurst(Command command) {
        this.command = command;
    }

    boolean atLastBeat() {
        return beat == command.beats() - 1;
    }
}
