add_game(Reaction)
