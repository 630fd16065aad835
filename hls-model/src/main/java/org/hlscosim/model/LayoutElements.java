package org.hlscosim.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.hlscosim.model.port.Leaf;
import org.hlscosim.model.port.PortLayout;
import org.hlscosim.model.run.Case;

/** Names the elements of ports whose layouts are known. Any word may be a result. */
public record LayoutElements(Map<String, PortLayout> layouts) implements ElementMap {
    @Override
    public List<Field> fieldsIn(Case call, String port, int word) {
        PortLayout layout = layouts.get(port);
        if (layout == null) {
            return List.of();
        }
        List<Field> fields = new ArrayList<>();
        for (Leaf leaf : layout.element().leaves()) {
            fields.add(Field.of(port + layout.subscripts(word) + leaf.path(), leaf.lowBit(), leaf.type()));
        }
        return fields;
    }
}
