package org.hlscosim.cosim.timing;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.hlscosim.model.ConfiguredKernel;
import org.hlscosim.model.input.BadInputException;
import org.hlscosim.model.input.Names;
import org.hlscosim.model.port.Port;
import org.hlscosim.model.port.PortList;
import org.hlscosim.model.timing.BusSetup;
import org.hlscosim.model.timing.Calibration;
import org.hlscosim.model.timing.Constant;
import org.hlscosim.model.timing.Estimate;
import org.hlscosim.model.timing.ObservedCall;
import org.hlscosim.model.timing.PipelineModel;
import org.hlscosim.model.timing.Schedule;
import org.jspecify.annotations.Nullable;

/**
 * A question about one call.
 *
 * @param arguments those that the user gave; the kernel chooses the rest
 * @param held constants that the user set, by name
 */
public record TimingQuery(
        ConfiguredKernel kernel, Map<String, String> arguments, Map<String, String> held, BusSetup bus) {
    private static final int TIMELINE_EVENTS = 200_000;

    /** Answers it, by a model that is fitted to {@code measured} if that is given. */
    public TimingReport answer(@Nullable Measurements measured) {
        ObservedCall call = new Calls(kernel.design()).with(arguments);
        List<String> notes = new ArrayList<>();
        for (Port.Memory memory : kernel.signature().memories()) {
            if (!memory.countsTraffic()) {
                notes.add(kernel.name() + " leaves its traffic on " + memory.name()
                        + " open. The figures count its golden's requests, and C++ may make others.");
            }
        }
        Schedule schedule = kernel.design().schedule().orElse(null);
        if (schedule == null) {
            notes.add("Bursts are a best case: each of the golden's requests is taken to reach the adapter whole.");
            return new TimingReport(
                    kernel, call.arguments(), PipelineModel.unscheduled(call, bus), null, List.of(), null, notes);
        }

        PipelineModel model = new PipelineModel(schedule, bus);
        Map<String, Double> given = heldValues(schedule);
        Calibration calibration = measured == null ? null : calibrate(measured, given);
        if (measured != null && !unusedKeys(measured).isEmpty()) {
            notes.add("These keys of " + measured.path() + " name no argument, and were not used: "
                    + String.join(", ", unusedKeys(measured)) + ".");
        }
        Map<String, Double> values = new HashMap<>(given);
        values.putAll(calibration == null ? Map.of() : calibration.fitted());
        Estimate estimate = model.estimate(call, values, TIMELINE_EVENTS);

        List<TimingReport.Setting> settings = new ArrayList<>();
        for (Constant constant : schedule.constants()) {
            String name = constant.name();
            String origin = given.containsKey(name) ? "set" : values.containsKey(name) ? "fitted" : "nominal";
            settings.add(new TimingReport.Setting(constant, values.getOrDefault(name, constant.nominal()), origin));
        }
        TimingReport.Fit fit = measured == null || calibration == null ? null : fitOf(measured, calibration, estimate);
        return new TimingReport(kernel, call.arguments(), estimate.channels(), estimate, settings, fit, notes);
    }

    private Map<String, Double> heldValues(Schedule schedule) {
        List<String> names = schedule.constants().stream().map(Constant::name).toList();
        Map<String, Double> values = new HashMap<>();
        held.forEach((name, text) -> {
            if (!names.contains(name)) {
                throw Names.unknown("constant", name, names);
            }
            if (!text.matches("\\d{1,7}(\\.\\d+)?")) {
                throw new BadInputException(
                        "--set " + name + "=" + Names.quote(text) + ": must be a number of cycles in 0..9999999");
            }
            values.put(name, Double.parseDouble(text));
        });
        return values;
    }

    private ConfiguredKernel kernelOf(Measurements measured) {
        Map<String, String> settings = new LinkedHashMap<>();
        kernel.config().values().forEach((key, value) -> settings.put(key, value.toString()));
        settings.putAll(measured.config());
        return measured.config().isEmpty() ? kernel : ConfiguredKernel.of(kernel.kernel(), settings);
    }

    private Calibration calibrate(Measurements measured, Map<String, Double> given) {
        try {
            ConfiguredKernel built = kernelOf(measured);
            Calls calls = new Calls(built.design());
            PipelineModel model = new PipelineModel(built.design().schedule().orElseThrow(), bus);
            List<Calibration.Point> points = new ArrayList<>();
            for (Measurements.Row row : measured.rows()) {
                try {
                    ObservedCall call = calls.with(argumentsOf(row, measured.annotated()));
                    points.add(
                            new Calibration.Point(model.estimate(call, given, 0).work(), row.cycles()));
                } catch (BadInputException problem) {
                    throw problem.at(row.place());
                }
            }
            return new Calibration(model.schedule().constants(), given, points);
        } catch (BadInputException problem) {
            throw problem.at(measured.path().toString());
        }
    }

    /** A misspelt argument would be among them. */
    private List<String> unusedKeys(Measurements measured) {
        return measured.rows().stream()
                .flatMap(row -> row.values().keySet().stream())
                .distinct()
                .filter(key ->
                        !key.equals(Measurements.CYCLES) && argumentNamed(key).isEmpty())
                .map(Names::oneLine)
                .toList();
    }

    private Optional<String> argumentNamed(String column) {
        PortList<Port.Argument> ports = kernel.signature().arguments();
        return ports.has(column)
                ? Optional.of(column)
                : ports.stream()
                        .map(Port::name)
                        .filter(column::equalsIgnoreCase)
                        .findFirst();
    }

    private Map<String, String> argumentsOf(Measurements.Row row, boolean annotated) {
        PortList<Port.Argument> ports = kernel.signature().arguments();
        Map<String, String> own = new LinkedHashMap<>();
        row.values().forEach((column, value) -> {
            String name = argumentNamed(column).orElse(column);
            if ((ports.has(name) || !annotated) && own.put(name, value) != null) {
                throw new BadInputException(name + " is given twice");
            }
        });
        arguments.forEach(own::putIfAbsent);
        return own;
    }

    private TimingReport.Fit fitOf(Measurements measured, Calibration calibration, Estimate estimate) {
        List<String> outside = new ArrayList<>(calibration.outside(estimate.work()));
        kernelOf(measured).config().values().forEach((key, value) -> {
            if (!value.equals(kernel.config().values().get(key))) {
                outside.add("the points have " + key + "=" + value);
            }
        });
        if (estimate.stallCycles() > 0 && bus.memoryLatency() > 0) {
            outside.add("its stalls come from --memory-latency, on top of the memory that was measured");
        }
        List<String> places =
                measured.rows().stream().map(Measurements.Row::place).toList();
        return new TimingReport.Fit(measured.path(), calibration, places, outside);
    }
}
