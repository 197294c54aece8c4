"""What an export runs on inside other trainers: its reward, and the later turns of its conversations."""
