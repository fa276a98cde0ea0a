"""What whittle is raced against. Each module turns a case into an entrant."""
