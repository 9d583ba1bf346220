"""Operations that read. They change nothing but access counts."""
