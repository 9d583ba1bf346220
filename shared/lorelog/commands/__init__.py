"""Operations that append to the log. Each runs under its tenant's lock, all or nothing."""
