package dev.reins.engine.action;

import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import java.util.List;
import java.util.function.Predicate;

/** What a call must carry to show that its caller meant it. */
record ConfirmationRule(
        Contract.Confirmation shown,
        List<Param<?>> params,
        List<String> tags,
        Predicate<Arguments> isMet,
        String hint) {
    private static final Param<Boolean> CONFIRM =
            Params.flag("confirm", "True, to say that you mean it.").optional();
    private static final String CONFIRM_HINT = "\"confirm\": true";

    static final ConfirmationRule NONE =
            new ConfirmationRule(mode(Contract.Confirmation.Mode.NONE), List.of(), List.of(), _ -> true, "");
    static final ConfirmationRule ALWAYS = new ConfirmationRule(
            mode(Contract.Confirmation.Mode.CONFIRM),
            List.of(CONFIRM),
            List.of(),
            ConfirmationRule::confirms,
            CONFIRM_HINT);

    static ConfirmationRule when(Predicate<Arguments> isDestructive) {
        return new ConfirmationRule(
                NONE.shown,
                List.of(CONFIRM),
                List.of("confirmation:by-argument"),
                isDestructive.negate().or(ConfirmationRule::confirms),
                CONFIRM_HINT);
    }

    static ConfirmationRule phrase(String phrase) {
        Param<String> typed = Params.text(
                        "confirmation_phrase", "Type \"" + phrase + "\" to say that you mean it.", 200)
                .example(phrase)
                .optional();
        return new ConfirmationRule(
                new Contract.Confirmation(Contract.Confirmation.Mode.PHRASE, phrase),
                List.of(typed),
                List.of(),
                arguments -> arguments.find(typed).filter(phrase::equals).isPresent(),
                "\"confirmation_phrase\": \"" + phrase + "\"");
    }

    void require(Arguments arguments) {
        if (!isMet.test(arguments)) {
            throw new Refusal(
                    Code.ACTION_CONFIRMATION_REQUIRED, "This needs confirming. Send it again with " + hint + ".");
        }
    }

    private static boolean confirms(Arguments arguments) {
        return arguments.find(CONFIRM).orElse(false);
    }

    private static Contract.Confirmation mode(Contract.Confirmation.Mode mode) {
        return new Contract.Confirmation(mode, null);
    }
}
