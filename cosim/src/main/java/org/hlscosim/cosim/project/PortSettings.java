package org.hlscosim.cosim.project;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * What the user says about a kernel's ports, by the name of a parameter or of a field such as {@code cmd.length}.
 *
 * @param inputs files of numbers from which the first cases take their data
 * @param ignored outputs that are not compared
 */
public record PortSettings(
        Map<String, String> depths,
        Map<String, String> directions,
        Map<String, String> ranges,
        Map<String, Path> inputs,
        List<String> ignored) {
    public static final PortSettings NONE = new PortSettings(Map.of(), Map.of(), Map.of(), Map.of(), List.of());

    PortSettings overruledBy(PortSettings later) {
        return new PortSettings(
                Project.merge(depths, later.depths),
                Project.merge(directions, later.directions),
                Project.merge(ranges, later.ranges),
                Project.merge(inputs, later.inputs),
                Project.join(ignored, later.ignored));
    }
}
