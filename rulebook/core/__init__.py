"""What every package needs: records, positions, problems, and the results that are kept."""
