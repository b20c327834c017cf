package dev.gridhall.challenge.hosting;

import dev.gridhall.challenge.ChallengeKind;
import dev.gridhall.platform.error.JsonFailures;
import dev.gridhall.player.Player;
import dev.gridhall.refusal.Reason;
import java.lang.reflect.RecordComponent;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.json.JsonMapper;

@Component
public class ChallengeKinds {
    private final Map<String, ChallengeKind<?>> byGame = new TreeMap<>();
    private final Set<String> optionNames = new HashSet<>();
    private final JsonMapper json;

    ChallengeKinds(List<ChallengeKind<?>> kinds, JsonMapper json) {
        for (ChallengeKind<?> kind : kinds) {
            byGame.put(kind.game(), kind);
            Stream.of(kind.optionsType().getRecordComponents())
                    .map(RecordComponent::getName)
                    .forEach(optionNames::add);
        }
        this.json = json;
    }

    public ChallengeKind<?> of(String game) {
        ChallengeKind<?> kind = byGame.get(game);
        if (kind == null) {
            throw Reason.INVALID_FIELD
                    .because("game must be one of " + String.join(", ", byGame.keySet()) + ".")
                    .inField("game");
        }
        return kind;
    }

    ChallengeKind.Fixed fix(Player owner, NewChallenge request) {
        ChallengeKind<?> kind = of(request.game());
        for (String name : request.options().keySet()) {
            if (!optionNames.contains(name)) {
                throw JsonFailures.unknownField(name);
            }
        }
        return request.gameId() == null ? fix(kind, owner, request) : kind.repeat(owner.id(), request.gameId());
    }

    private <O> ChallengeKind.Fixed fix(ChallengeKind<O> kind, Player owner, NewChallenge request) {
        O options;
        try {
            // Other games' options are ignored: all games share one request schema, so a client may send them.
            options = json.readerFor(kind.optionsType())
                    .without(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
                    .readValue(json.writeValueAsBytes(request.options()));
        } catch (JacksonException e) {
            throw JsonFailures.explain(e);
        }
        return kind.fix(owner, options);
    }
}
