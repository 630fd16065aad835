package org.hlscosim.bench;

import org.hlscosim.fixedpoint.FixedArray;

/** One job on data that is ready beforehand. */
interface Workload {
    /** The elements or multiply-accumulates of one run. */
    long operations();

    /** Does the job, and returns something that depends on all of it. */
    Object run();

    /** Does the job, and returns its results in the order in which the C++ side stores them. */
    FixedArray results();
}
