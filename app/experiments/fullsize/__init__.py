"""The lesson's experiments on photographs, with the pretrained networks.

Each module measures something as a dict of arrays. `store` keeps those for the supplied
photographs, so that only a learner's own needs the networks' weights.
"""
