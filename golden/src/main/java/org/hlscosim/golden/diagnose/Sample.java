package org.hlscosim.golden.diagnose;

import java.util.List;
import org.hlscosim.golden.check.Cell;
import org.hlscosim.golden.check.Trial;
import org.hlscosim.golden.check.WrongValue;
import org.hlscosim.model.run.Case;

/** A call that both sides completed with streams of the same lengths, and its outputs value by value. */
record Sample(Trial trial, List<Cell> cells) {
    Case call() {
        return trial.call();
    }

    boolean fails() {
        return cells.stream().anyMatch(Cell::wrong);
    }

    /** Whether a port has so many wrong words that only the first are here. */
    boolean isCutShort() {
        return cells.size() >= WrongValue.MOST_KEPT
                && cells.stream().anyMatch(cell -> cell.site().portWords() > WrongValue.MOST_KEPT);
    }

    /** The numbers of one series, in the order of their words. */
    List<Cell> series(String name) {
        return cells.stream()
                .filter(cell -> cell.isNumber() && cell.series().equals(name))
                .toList();
    }
}
