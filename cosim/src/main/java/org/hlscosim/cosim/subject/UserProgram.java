package org.hlscosim.cosim.subject;

import java.util.ArrayList;
import java.util.List;
import org.hlscosim.cosim.build.Compilation;
import org.hlscosim.cosim.build.Unit;
import org.hlscosim.cosim.csim.KernelBuild;
import org.hlscosim.cosim.csim.Tracing;
import org.hlscosim.cosim.glue.CDeclaration;
import org.hlscosim.cosim.glue.KernelCall;
import org.hlscosim.cosim.glue.TopGlue;
import org.hlscosim.cosim.glue.TopPort;
import org.hlscosim.cosim.project.Project;
import org.hlscosim.cosim.signature.SignatureProbe;
import org.hlscosim.cosim.signature.TopFunction;

/** A user's sources, with their top function's signature known. */
record UserProgram(Project project, UserSources sources, TopChoice top, TopFunction function) {
    private static final String C_TOP = "hlscosim_c_top";

    static UserProgram inspect(Compilation compilation, Project project, UserSources sources) {
        TopChoice top = TopChoice.of(sources, project.top());
        Unit unit = sources.units().get(top.unit());
        return new UserProgram(
                project,
                sources,
                top,
                SignatureProbe.run(compilation, unit, top.definition(), top.expression(), project.directives()));
    }

    KernelCall call(List<TopPort> ports, List<String> ignored) {
        List<String> files = new ArrayList<>();
        project.sources().forEach(source -> files.add(source.file().toFile().getName()));
        if (sources.units().get(top.unit()).isC()) {
            return new KernelCall(
                    "", files, List.of(), CDeclaration.of(function, C_TOP) + TopGlue.of(C_TOP, ports, ignored));
        }
        String holder = files.remove(top.unit());
        return new KernelCall(holder, files, List.of(), TopGlue.of(top.expression(), ports, ignored));
    }

    /** Builds it with glue for these ports, which are its own, or stand in for a kernel's. */
    KernelBuild build(Compilation compilation, List<TopPort> ports, List<String> ignored, Tracing tracing) {
        List<Unit> units = new ArrayList<>(sources.units());
        Unit holder = units.get(top.unit());
        String glue = call(ports, ignored).glue();
        if (holder.isC()) {
            units.add(compilation.ownUnit(null).followedBy(glue));
        } else {
            units.set(top.unit(), holder.followedBy(glue));
        }
        return KernelBuild.of(compilation, units, project.flags(), tracing);
    }
}
