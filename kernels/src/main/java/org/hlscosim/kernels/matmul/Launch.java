package org.hlscosim.kernels.matmul;

import org.hlscosim.kernels.tiling.ShireSchedule;

/** A call that has passed every check. Where rows move as whole lines, B and C include their padding. */
record Launch(Matrix a, Matrix b, Matrix c, ShireSchedule schedule) {}
