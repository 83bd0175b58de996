"""HeroQuest 2nd edition. `edition` is where shared code meets it."""
