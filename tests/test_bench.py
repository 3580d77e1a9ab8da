"""The benchmark needs an ELF. These keep it in step with the firmware where there is none."""

import pytest

from bench import ways
from sim.simulation import Simulation


def test_the_ways_open_every_screen():
    from bench.rig import saved_data
    simulation = Simulation()
    for number, console in enumerate(simulation.consoles):
        console.saved = saved_data(number)
    walk = ways.Walk(simulation, simulation.consoles, simulation.cable)
    try:
        walk.every_screen()
        walk.meet()
        walk.deal_and_quit(simulation.consoles)
        walk.deal_and_quit(simulation.consoles)
        walk.back_to_the_menu(simulation.consoles)
        walk.menus(False)
    finally:
        print(walk.trail, simulation.now_ms)
