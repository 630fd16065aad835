package org.hlscosim.axi.dma;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.hlscosim.axi.MAxiMaster;
import org.hlscosim.axi.MemoryImage;
import org.junit.jupiter.api.Test;

class MramTest {
    private final MemoryImage memory = MemoryImage.zeros(64, 8);
    private final DmaPort dma = new DmaPort(new MAxiMaster("mram", memory));
    private final Mram mram = new Mram(dma, LineLocks.create());

    @Test
    void aCopyCostsTheSumOfItsTransfers() {
        List<Transfer> transfers = new ArrayList<>();
        dma.listen(transfers::add);
        byte[] wram = new byte[32];
        mram.readUnaligned(3, wram, 0, 14);
        mram.writeUnaligned(wram, 5, 21, 14);
        assertThat(transfers).hasToString("[R(0,24), R(16,8), W(16,8), W(24,8), R(32,8), W(32,8)]");
        assertThat(DmaCost.UPMEM.cycles(transfers)).isEqualTo(3 * 77 + 3 * 61 + 64 / 2);
    }

    @Test
    void sizesAndAddressesNeverWrapIntoLegalOnes() {
        byte[] wram = new byte[32];
        assertThatThrownBy(() -> mram.readUnaligned(7, wram, 0, -1))
                .hasMessage("size: mram: transfer R(0,18446744073709551615): the size must be a multiple of 8 in"
                        + " 8..2048");
        assertThatThrownBy(() -> mram.readUnaligned(0, wram, 0, (1L << 32) + 8)).hasMessageStartingWith("size");
        assertThatThrownBy(() -> mram.writeUnaligned(wram, 7, -1, 9))
                .hasMessage("bounds: mram: read of 8 bytes at 0xfffffffffffffff8, but the memory has 64 bytes");
        assertThatThrownBy(() -> mram.writeByteAtomic(1L << 32, 1)).hasMessageStartingWith("bounds");
    }

    @Test
    void withoutTheLockAWriteToANeighbouringByteIsLost() throws InterruptedException {
        assertThat(race(new Mram(dma, (lock, action) -> action.run()))).isEqualTo(0x0011);
    }

    @Test
    void withTheLockBothWritesArrive() throws InterruptedException {
        assertThat(race(mram)).isEqualTo(0x2211);
    }

    /** A second thread writes byte 1 between this thread's read and write of the line, unless a lock blocks it. */
    private long race(Mram shared) throws InterruptedException {
        Thread other = new Thread(() -> shared.writeByteAtomic(1, 0x22));
        shared.updateByteAtomic(0, old -> {
            other.start();
            while (other.isAlive() && !waitsForALine(other)) {
                LockSupport.parkNanos(100_000);
            }
            return 0x11;
        });
        other.join();
        return memory.bits(0, 0, 64);
    }

    private static boolean waitsForALine(Thread thread) {
        StackTraceElement[] frames = thread.getStackTrace();
        return thread.getState() == Thread.State.BLOCKED
                && frames.length > 0
                && frames[0].getClassName().equals(LineLocks.class.getName());
    }

    @Test
    void countersThatShareALineLoseNothing() throws InterruptedException, ExecutionException {
        List<Callable<Object>> counters = new ArrayList<>();
        for (int thread = 0; thread < 4; thread++) {
            int address = 4 * (thread % 2);
            counters.add(Executors.callable(() -> {
                for (int i = 0; i < 20_000; i++) {
                    mram.updateIntAtomic(address, count -> count + 1);
                }
            }));
        }
        ExecutorService threads = Executors.newFixedThreadPool(counters.size());
        for (Future<Object> done : threads.invokeAll(counters, 1, TimeUnit.MINUTES)) {
            done.get();
        }
        threads.shutdown();
        assertThat(memory.bits(0, 0, 64)).isEqualTo(40_000L << 32 | 40_000);
    }
}
