"""Are the worked examples true? Replays them, checks their claims, and writes new ones from play."""
