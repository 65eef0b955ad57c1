add_game(Connect)
