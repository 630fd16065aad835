package org.hlscosim.axi.dma;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import org.hlscosim.axi.Fault;
import org.hlscosim.axi.MAxiMaster;
import org.hlscosim.axi.MemoryImage;
import org.hlscosim.axi.dma.Mram.Variant;
import org.junit.jupiter.api.Test;

/** Calls recorded from the vendor's runtime. The bank is all zeros between calls, and no byte of WRAM is zero. */
class MramOracleTest {
    private static final int BANK_BYTES = 64 << 20;
    private static final int WATCHED_BYTES = 8192;

    private final MAxiMaster bank = new MAxiMaster("mram", MemoryImage.zeros(64, BANK_BYTES / 8));
    private final byte[] wram = new byte[1 << 17];

    @Test
    void reproducesEveryRecordedCall() throws IOException {
        List<String> rows =
                Files.readAllLines(Path.of(System.getProperty("hlscosim.oracle"), "dma-copy", "transfers.tsv"));
        assertThat(rows).hasSizeGreaterThan(300);
        for (int i = 0; i < wram.length; i++) {
            wram[i] = (byte) (1 + i % 251);
        }
        for (String row : rows.subList(1, rows.size())) {
            String[] cell = row.split("\t", -1);
            for (Variant variant : Variant.values()) {
                if (cell[0].equals("both") || cell[0].equalsIgnoreCase(variant.name())) {
                    assertThat(observe(variant, cell)).as(row).containsExactly(Arrays.copyOfRange(cell, 5, 10));
                }
            }
        }
    }

    /** The transfers, locks, returned offset, stored bytes and fault, as the table spells them. */
    private List<String> observe(Variant variant, String[] cell) {
        StringJoiner transfers = new StringJoiner(" ").setEmptyValue("-");
        StringJoiner locks = new StringJoiner(" ").setEmptyValue("-");
        DmaPort dma = new DmaPort(bank);
        dma.listen(transfer ->
                transfers.add(transfer.toString().replaceAll("[(,]", ":").replace(")", "")));
        LineLocks logged = (lock, action) -> {
            locks.add(Integer.toString(lock));
            action.run();
        };
        int address = Integer.parseInt(cell[2]);
        String returned = "-";
        String fault = "-";
        try {
            returned = call(new Mram(dma, logged, variant), address, cell);
        } catch (Fault refused) {
            fault = (refused.reason().contains("transfer") ? "dma-" : "runtime-") + refused.kind();
        }
        return List.of(transfers.toString(), locks.toString(), returned, takeStored(address, cell), fault);
    }

    private String call(Mram mram, int address, String[] cell) {
        int size = Integer.parseInt(cell[4]);
        switch (cell[1]) {
            case "read_unaligned" -> {
                int buffer = Integer.parseInt(cell[3]);
                return Integer.toString(mram.readUnaligned(address, wram.clone(), buffer, size) - buffer);
            }
            case "write_unaligned" -> mram.writeUnaligned(wram, Integer.parseInt(cell[3]), address, size);
            case "write_byte_atomic" -> mram.writeByteAtomic(address, 0x80);
            case "update_byte_atomic" -> mram.updateByteAtomic(address, old -> ~old);
            case "write_int_atomic" -> mram.writeIntAtomic(address, 0x01020304);
            case "update_int_atomic" -> mram.updateIntAtomic(address, old -> ~old);
            default -> throw new AssertionError(cell[1]);
        }
        return "-";
    }

    /** Finds the one run of new bytes near the address, checks where they came from, and clears them. */
    private String takeStored(int address, String[] cell) {
        int from = Math.max(0, address - 64);
        byte[] seen = new byte[Math.min(WATCHED_BYTES, BANK_BYTES - from)];
        bank.readBytes(from, seen.length).get(seen);
        byte[] zeros = new byte[seen.length];
        bank.writeBytes(from, zeros, 0, zeros.length);
        int first = Arrays.mismatch(seen, zeros);
        if (first < 0) {
            return "-";
        }
        int end = seen.length;
        while (seen[end - 1] == 0) {
            end--;
        }
        if (cell[1].equals("write_unaligned")) {
            int source = Integer.parseInt(cell[3]);
            assertThat(Arrays.copyOfRange(seen, first, end))
                    .isEqualTo(Arrays.copyOfRange(wram, source, source + end - first));
        }
        return (from + first) + ":" + (end - first);
    }
}
