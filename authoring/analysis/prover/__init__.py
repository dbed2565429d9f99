"""Answers questions about all plays of a program. Start at `prover.py`.

What is asked     questions
Exact methods     search (with abstraction and refinement), reachable, escape
Finding plays     survey, planner, loop_driver, distance: heuristics, which prove nothing by what they miss
Explaining        diagnosis, trap_walk, detours
Sets of states    sets, arithmetic, variable_order, bdd_manager
Shared            dataflow, budget
"""
