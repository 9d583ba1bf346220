"""Files as people save them, turned into checked rows. Nothing here touches a store, and all of it blocks."""
