package dev.reins.engine.safety;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class RateTest {
    private final Rate rate = new Rate("clicks", 1);

    @Test
    void whatCostsNothingPassesEvenInDebt() {
        rate.take(2, 0);
        assertThatCode(() -> rate.require(0, 0)).doesNotThrowAnyException();
    }

    @Test
    void actionLargerThanTheBurstPassesAloneAndIsPaidForAfterwards() {
        rate.require(2, 0);
        rate.take(2, 0);

        assertThatThrownBy(() -> rate.require(1, 1_999_999_999)).hasMessageContaining("in 1 ms");
        assertThatCode(() -> rate.require(1, 2_000_000_000)).doesNotThrowAnyException();
    }
}
