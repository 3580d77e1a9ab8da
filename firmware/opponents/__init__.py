"""Who plays: the computer, a neighbour or a friend on a wire, behind one interface."""
