"""scikit-learn's answers, as JSON, for the samples given as JSON on stdin."""
import json
import sys

import numpy as np
from sklearn import metrics
from sklearn.decomposition import PCA
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.ensemble import RandomForestClassifier
from sklearn.naive_bayes import GaussianNB
from sklearn.neighbors import KNeighborsClassifier
from sklearn.svm import SVC
from sklearn.tree import DecisionTreeClassifier

given = {name: np.array(values) for name, values in json.load(sys.stdin).items()}
x, y, test, truth = given["x"], given["y"], given["test"], given["truth"]


def accuracy(learner, **options):
    return 100 * np.mean([learner(random_state=seed, **options).fit(x, y).score(test, truth) for seed in range(3)])


def first_splits():
    tree = DecisionTreeClassifier(criterion="entropy", random_state=0).fit(np.round(x), y).tree_
    return [[tree.feature[node], tree.threshold[node]] for node in (0, 1, tree.children_right[0])]


def votes(**options):
    return SVC(break_ties=True, **options).fit(x[:300], y[:300]).predict(test)


pca = PCA(svd_solver="full").fit(x)
neighbours = KNeighborsClassifier(5).fit(x, y).predict_proba(test)
answers = np.eye(neighbours.shape[1])[truth]
print(json.dumps({
    "pca": pca.components_,
    "variances": pca.explained_variance_ * (len(x) - 1) / len(x),
    "lda": LinearDiscriminantAnalysis(solver="eigen").fit(x, y).scalings_.T,
    "splits": first_splits(),
    "tree": accuracy(DecisionTreeClassifier, criterion="entropy"),
    "forest": accuracy(RandomForestClassifier, criterion="entropy", n_estimators=20, max_features=3),
    "knn": neighbours,
    "bayes": GaussianNB().fit(x, y).predict_proba(test),
    "polynomial": votes(kernel="poly", degree=2, gamma="auto", coef0=1, C=0.5),
    "rbf": votes(kernel="rbf", gamma=0.02, C=10),
    "auc": metrics.roc_auc_score(answers, neighbours, average="micro"),
    "ap": metrics.average_precision_score(answers, neighbours, average="micro"),
    "iou": 100 * metrics.jaccard_score(truth, neighbours.argmax(1), average=None),
}, default=lambda value: value.tolist()))
