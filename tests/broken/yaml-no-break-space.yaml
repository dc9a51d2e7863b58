format: 1
title: T
players: {min: 2}
