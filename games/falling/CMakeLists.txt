add_game(Falling)
