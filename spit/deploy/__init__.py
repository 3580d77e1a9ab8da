"""`spit deploy`: what goes on a console, which drives are consoles, and copying safely."""
