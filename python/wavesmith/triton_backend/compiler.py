"""Triton wants a compiler from each plug-in. This one declines every target, which leaves them to AMD's."""

from triton.backends.compiler import BaseBackend


class NoCompiler(BaseBackend):
    @staticmethod
    def supports_target(target: object) -> bool:
        return False


# It is never instantiated, but Triton looks for a concrete class.
NoCompiler.__abstractmethods__ = frozenset()
