"""One file for each board, named after its `board.board_id`."""
