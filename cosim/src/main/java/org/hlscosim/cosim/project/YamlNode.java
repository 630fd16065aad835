package org.hlscosim.cosim.project;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.hlscosim.golden.files.FileProblem;
import org.hlscosim.model.input.BadInputException;
import org.hlscosim.model.input.Names;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Compose;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;

/** A part of a YAML file that knows its line. Scalars stay text, so that {@code 010} and {@code no} mean what they say. */
record YamlNode(Path file, @Nullable Node node) {
    static YamlNode read(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return new YamlNode(
                    file,
                    new Compose(LoadSettings.builder().build())
                            .composeInputStream(in)
                            .orElse(null));
        } catch (IOException failure) {
            throw FileProblem.of("read", file, failure);
        } catch (MarkedYamlEngineException broken) {
            int line = broken.getProblemMark().map(Mark::getLine).orElse(0) + 1;
            throw new BadInputException(file + ":" + line + ": not valid YAML: " + broken.getProblem(), broken);
        } catch (StackOverflowError deep) {
            throw new BadInputException(file + ": its lists or mappings nest far too deep");
        } catch (YamlEngineException broken) {
            throw new BadInputException(file + ": not valid YAML in UTF-8: " + broken.getMessage(), broken);
        }
    }

    boolean isEmpty() {
        return node == null
                || (node instanceof ScalarNode scalar && scalar.getValue().isEmpty());
    }

    String text() {
        if (node != null && !(node instanceof ScalarNode)) {
            throw problem("expected one value here");
        }
        String text = node == null ? "" : ((ScalarNode) node).getValue();
        if (text.indexOf('\0') >= 0) {
            throw problem(Names.quote(text) + " holds a NUL character");
        }
        return text;
    }

    boolean flag() {
        return switch (text().toLowerCase(Locale.ROOT)) {
            case "true", "yes" -> true;
            case "false", "no" -> false;
            default -> throw problem("expected true or false, but found " + Names.quote(text()));
        };
    }

    /** A path, from the file's own folder. */
    Path path() {
        return file.resolveSibling(text().replace('\\', '/')).normalize();
    }

    /** A list's items. A single value counts as a list of one. */
    List<YamlNode> items() {
        if (node instanceof SequenceNode list) {
            return list.getValue().stream()
                    .map(item -> new YamlNode(file, item))
                    .toList();
        }
        return isEmpty() ? List.of() : List.of(this);
    }

    /** A mapping's values by key. */
    Map<String, YamlNode> entries() {
        if (!isEmpty() && !(node instanceof MappingNode)) {
            throw problem("expected \"name: value\" pairs here");
        }
        Map<String, YamlNode> entries = new LinkedHashMap<>();
        for (NodeTuple pair : node instanceof MappingNode mapping ? mapping.getValue() : List.<NodeTuple>of()) {
            YamlNode key = new YamlNode(file, pair.getKeyNode());
            if (entries.put(key.text(), new YamlNode(file, pair.getValueNode())) != null) {
                throw key.problem(Names.quote(key.text()) + " is given twice");
            }
        }

        return entries;
    }

    /** A mapping whose keys, in any letter case, are among {@code known}. */
    Settings settings(List<String> known) {
        Map<String, YamlNode> values = new LinkedHashMap<>();
        entries().forEach((key, value) -> {
            String lower = key.toLowerCase(Locale.ROOT);
            if (!known.contains(lower)) {
                throw value.problem(
                        String.valueOf(Names.unknown("key", key, known).getMessage()));
            }
            if (values.put(lower, value) != null) {
                throw value.problem(Names.quote(key) + " is given twice");
            }
        });
        return key -> values.getOrDefault(key, new YamlNode(file, null));
    }

    BadInputException problem(String message) {
        int line = node == null ? 1 : node.getStartMark().map(Mark::getLine).orElse(0) + 1;
        return new BadInputException(file + ":" + line + ": " + message);
    }

    /** Values by key; an absent one is empty. */
    @FunctionalInterface
    interface Settings {
        YamlNode get(String key);
    }
}
