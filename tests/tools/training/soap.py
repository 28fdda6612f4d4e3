"""The SOAP optimiser: Adam in the eigenvectors of the gradient's covariance.

The network's features are strongly correlated, which slows plain Adam.
"""

import numpy as np


class Soap:
    def __init__(self, weights, pace):
        """It changes `weights` in place. `pace` scales the steps of each row."""
        self.weights, self.pace, self.steps = weights, pace, 0
        self.mean, self.square = np.zeros_like(weights), np.zeros_like(weights)
        self.covariances = [np.zeros((size, size), np.float32) for size in weights.shape]
        self.rows, self.columns = (np.eye(size, dtype=np.float32) for size in weights.shape)

    def step(self, slope, rate):
        slope = slope * self.pace
        if self.steps < 40 or self.steps % 4 == 0:
            for covariance, part in zip(self.covariances, (slope, slope.T), strict=True):
                covariance += 0.02 * (part @ part.T - covariance)
        if self.steps in (10, 30) or self.steps % 100 == 0:
            self._rotate()
        self.steps += 1
        slope = self.rows.T @ slope @ self.columns
        # The small addends keep idle weights' averages clear of the slow subnormal floats.
        self.mean += 0.1 * (slope + 1e-12 - self.mean)
        self.square += max(0.01, 1 / self.steps) * (slope * slope + 1e-6 - self.square)
        change = self.rows @ (self.mean / np.sqrt(self.square)) @ self.columns.T
        self.weights -= rate * self.pace * change

    def _rotate(self):
        bases = (np.linalg.eigh(each.astype(float))[1] for each in self.covariances)
        rows, columns = (np.where(abs(each) < 1e-9, 0, each).astype(np.float32) for each in bases)
        left, right = rows.T @ self.rows, self.columns.T @ columns
        self.mean, self.square = left @ self.mean @ right, left**2 @ self.square @ right**2
        self.rows, self.columns = rows, columns
