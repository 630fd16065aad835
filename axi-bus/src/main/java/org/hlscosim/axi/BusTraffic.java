package org.hlscosim.axi;

/** The words that crossed one m_axi port. */
public record BusTraffic(long readWords, long writeWords) {}
