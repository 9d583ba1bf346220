"""Operations that read. They change nothing but access counts and the record of what was delivered."""
