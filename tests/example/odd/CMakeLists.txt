add_game(Odd)
