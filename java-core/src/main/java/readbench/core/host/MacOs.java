package readbench.core.host;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.lang.foreign.ValueLayout.JAVA_LONG_UNALIGNED;

import java.io.BufferedReader;
import java.io.Closeable;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import readbench.core.libc.Libc;
import readbench.report.model.Host;

record MacOs() implements Platform {
    private static final int MS_SYNC_INVALIDATE = 0x10 | 0x2;
    private static final int ATTR_BIT_MAP_COUNT = 5;
    private static final int ATTR_CMNEXT_EXT_FLAGS = 0x200;
    private static final int FSOPT_ATTR_CMN_EXTENDED = 0x20;
    private static final int EF_MAY_SHARE_BLOCKS = 1;

    /** Free, file-backed and purgeable pages. The file-backed ones include the speculative ones. */
    @Override
    public long availableMemory() {
        return number("vm.pagesize")
                * (number("vm.page_free_count")
                        + number("vm.page_pageable_external_count")
                        + number("vm.page_purgeable_count"));
    }

    /** A file's cached pages are dropped when its vnode is recycled. */
    @Override
    public long getMaxCachedFiles() {
        return number("kern.maxvnodes");
    }

    @Override
    public ProcessTable getProcessTable() {
        return new MacProcessTable();
    }

    @Override
    public int stopSignal() {
        return 17;
    }

    @Override
    public int continueSignal() {
        return 19;
    }

    @Override
    public Closeable keepToOneCore() {
        return () -> {};
    }

    @Override
    public boolean hasCpuQuota() {
        return false;
    }

    @Override
    public long evict(Path file, MemorySegment mapping) {
        Libc.call("msync", mapping.address(), mapping.byteSize(), MS_SYNC_INVALIDATE);
        return Pages.cached(mapping);
    }

    @Override
    public @Nullable Boolean cloned(Path copy) {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment wanted = arena.allocateFrom(JAVA_INT, ATTR_BIT_MAP_COUNT, 0, 0, 0, 0, ATTR_CMNEXT_EXT_FLAGS);
            MemorySegment lengthAndFlags = arena.allocate(Integer.BYTES + Long.BYTES, Integer.BYTES);
            int result = Libc.call(
                    "getattrlist",
                    arena.allocateFrom(copy.toString()).address(),
                    wanted.address(),
                    lengthAndFlags.address(),
                    lengthAndFlags.byteSize(),
                    FSOPT_ATTR_CMN_EXTENDED);
            return result < 0
                    ? null
                    : (lengthAndFlags.get(JAVA_LONG_UNALIGNED, Integer.BYTES) & EF_MAY_SHARE_BLOCKS) != 0;
        }
    }

    @Override
    public Host host(@Nullable String label, Path data) {
        List<String> noise = new ArrayList<>();
        if (onBattery()) {
            noise.add(Hosts.ON_BATTERY);
        }
        if (number("kern.hv_vmm_present") == 1) {
            noise.add(Hosts.VIRTUAL);
        }
        String os = "macOS " + System.getProperty("os.version");
        String cpu = sysctl("machdep.cpu.brand_string").getString(0);
        return Hosts.describe(label, os, sysctl("kern.osrelease").getString(0), cpu, this, data, noise);
    }

    private static boolean onBattery() {
        try (BufferedReader status =
                new ProcessBuilder("/usr/bin/pmset", "-g", "batt").start().inputReader()) {
            return status.readAllAsString().contains("'Battery Power'");
        } catch (IOException e) {
            return false;
        }
    }

    private static long number(String name) {
        return sysctl(name).get(JAVA_LONG, 0);
    }

    /** The value followed by zeros, so that a 32-bit number reads as a 64-bit one and an unknown name as 0. */
    private static MemorySegment sysctl(String name) {
        MemorySegment value = Arena.ofAuto().allocate(256, Long.BYTES);
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment room = arena.allocateFrom(JAVA_LONG, value.byteSize() - 1);
            Libc.call("sysctlbyname", arena.allocateFrom(name).address(), value.address(), room.address(), 0, 0);
        }
        return value;
    }
}
