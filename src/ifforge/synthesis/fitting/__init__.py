"""SFT rows from real answers, each made to meet constraints by small edits."""
