"""Finds high-scoring screens. It only proposes: the rules engine scores every screen that it considers."""
