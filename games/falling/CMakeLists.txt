add_game(Falling waves)
