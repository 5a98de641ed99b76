"""The pages' content, which needs no server: their numbers, their pictures and their HTML."""
