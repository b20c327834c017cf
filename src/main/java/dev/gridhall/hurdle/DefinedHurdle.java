package dev.gridhall.hurdle;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.gridhall.hurdle.dictionary.Definition;
import dev.gridhall.hurdle.rules.CompletedHurdle;
import java.util.List;

record DefinedHurdle(@JsonUnwrapped CompletedHurdle hurdle, List<Definition> definitions) {}
