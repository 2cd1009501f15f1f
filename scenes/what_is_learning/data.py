"""The film's data, and the models that are learned from it."""

import numpy as np

from cuecast.ml import Boundary, by_headlights, car_readings, separate, street_sightings

SEEN = street_sightings(72, seed=1)
AT_NIGHT = by_headlights(SEEN.sizes)
LIT_HEIGHT = float(AT_NIGHT[SEEN.pedestrian, 1].mean())
GUESS = Boundary(2.9, -1.2)
TRAINING = separate(SEEN.sizes, SEEN.pedestrian, GUESS, stride=0.3)
MODEL = TRAINING[-1].best

TIMES = np.linspace(0.5, 5, 10)
READINGS = car_readings(TIMES, seed=11)
HELD_BACK = car_readings((TIMES[1:] + TIMES[:-1]) / 2, seed=12)
LINE, CURVE = READINGS.fit(2), READINGS.fit(10)
INTERCEPT, SLOPE = map(float, LINE.convert().coef)
