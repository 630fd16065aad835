package org.hlscosim.cosim.rtl.bench;

/** Values on plain pins: ap_none, ap_vld, ap_ack and ap_hs. */
public final class Scalar {
    private Scalar() {}

    /** An input, which is held, and valid, for the whole call. */
    public record Input(Words words, Pin data, Pin valid) implements Wiring {
        @Override
        public void attach(Call call) {
            call.model.setWide(data, words.get(call));
            call.model.set(valid, true);
        }
    }

    /** An output, which is taken whenever it is valid, or without such a signal at done. */
    public record Output(Words words, Pin data, Pin valid, Pin acknowledge) implements Wiring {
        @Override
        public void attach(Call call) {
            Model model = call.model;
            model.set(acknowledge, true);
            if (!valid.exists()) {
                call.atDone.add(() -> words.set(call, model.getWide(data)));
                return;
            }
            call.add(() -> {
                boolean offered = call.started && !call.done && model.isHigh(valid);
                if (offered) {
                    words.set(call, model.getWide(data));
                }
                return offered;
            });
        }
    }
}
