"""What the three public modules share: reading arguments, and the results they return."""
