package org.hlscosim.cosim.subject;

import java.util.ArrayList;
import java.util.List;
import org.hlscosim.cosim.build.Compilation;
import org.hlscosim.cosim.build.Unit;
import org.hlscosim.cosim.csim.KernelBuild;
import org.hlscosim.cosim.glue.CDeclaration;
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

    /** Builds it with glue for these ports, which are its own, or stand in for a kernel's. */
    KernelBuild build(Compilation compilation, List<TopPort> ports, List<String> ignored, List<String> extraFlags) {
        List<Unit> units = new ArrayList<>();
        sources.units().forEach(unit -> units.add(unit.withFlags(extraFlags)));
        Unit holder = units.get(top.unit());
        if (holder.isC()) {
            units.add(compilation
                    .ownUnit(null)
                    .followedBy(CDeclaration.of(function, C_TOP) + TopGlue.of(C_TOP, ports, ignored)));
        } else {
            units.set(top.unit(), holder.followedBy(TopGlue.of(top.expression(), ports, ignored)));
        }
        return KernelBuild.of(compilation, units, project.flags());
    }
}
