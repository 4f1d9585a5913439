"""A day's customers at a coffee shop.

A Poisson process has one steady rate. For a rush, run a process for each hour at that hour's rate.
"""

from sameseed import Rng

CUSTOMERS_AN_HOUR = {7: 12, 8: 30, 9: 18, 10: 8, 11: 6, 12: 22, 13: 14, 14: 5}


def arrivals(shop: Rng, day: int) -> list[float]:
    """The times of arrival, in hours after midnight."""
    times: list[float] = []
    for hour, rate in CUSTOMERS_AN_HOUR.items():
        # With a sub-stream for each hour, retuning one rate leaves the other hours as they were.
        times.extend(hour + shop.derive(day, hour).poisson_process(rate, duration=1))
    return times


if __name__ == "__main__":
    today = arrivals(Rng("coffee"), day=1)
    for hour, rate in CUSTOMERS_AN_HOUR.items():
        minutes = [int(time % 1 * 60) for time in today if int(time) == hour]
        print(f"{hour:2}:00, {rate:2} expected, {len(minutes):2} came, at minutes", *minutes)
